# The files in library/, whose enemies and routines any stage may use.
library: [picket, shoals, lighthouse, jetstream, longfall, trench]

# The arcade run, in order. Each name is a file in stages/.
stages: [outer-picket, shoals, lighthouse, jet-stream, long-fall, trench]

# Seconds for which an enemy may stay where no shot can reach it, before it counts as gone: once it has parked for good, and otherwise.
strays: { idle: 10, busy: 60 }

# The file that has the tow line and the hangar's fittings.
rig: rig
