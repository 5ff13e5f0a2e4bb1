# Joins rope, a bloat and a fusebox. Only one of the three is moored under the right flue, and it must be up there
# before it bursts.
name: Hot Air
goal: What is let go goes up.
hints:
  - One of them is moored under something.
  - Cut the rope of the bloat below the fusebox, and shoot it once it is up there.
map: |
  ############################
  #######.####.####.##########
  #######.####.####.##########
  #######.####.####.##########
  #######.####.####.##########
  ######F.7##F.7##F.7#########
  ####F..............7########
  ###F................7#######
  ............................
  ............................
  ............................
  ####\.............../#######
  ############################
things:
  - { type: player, at: [0.5, 9.5] }
  - { type: bloat, id: left, at: [7.5, 8] }
  - { type: bloat, id: middle, at: [12.5, 8] }
  - { type: bloat, id: right, at: [17.5, 8] }
  - { type: rope, id: cord, at: { or: [[7.5, 12], [12.5, 12], [17.5, 12]] }, holds: { or: [left, middle, right] } }
  - { type: rope, at: { or: [[12.5, 12], [17.5, 12], [7.5, 12]] }, holds: { or: [middle, right, left] } }
  - { type: rope, at: { or: [[17.5, 12], [7.5, 12], [12.5, 12]] }, holds: { or: [right, left, middle] } }
  - { type: fusebox, id: box, at: { or: [[7.5, 1.53], [12.5, 1.53], [17.5, 1.53]] }, opens: gate }
  - { type: door, id: gate, at: [24, 9.5], length: 3 }
  - { type: exit, at: [27.5, 9.5] }
solved: { on: gate }
solution:
  - { shoot: cord, from: { or: [[5, 10.6], [10, 10.6], [15, 10.6]] } }
  - { wait: true, until: { thing: { or: [left, middle, right] }, in: [0, 1, 28, 2.2] } }
  - { shoot: { or: [left, middle, right] }, from: { or: [[7.5, 8], [12.5, 8], [17.5, 8]] }, until: { on: gate } }
