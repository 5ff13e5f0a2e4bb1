# The tow line. Lengths are pixels and speeds px/s; `motor` is px/s², and `strike` and `throw` are damage.
reach: 220
weights:
  light: { radius: 22, line: 100, motor: 1300, top: 600, wear: 18, strike: 8, throw: 28 }
  medium: { radius: 30, line: 110, motor: 900, top: 560, wear: 36, strike: 13, throw: 55 }
  heavy: { radius: 44, line: 130, motor: 600, top: 520, wear: 72, strike: 20, throw: 100 }
gun: { look: bolt, speed: 1100, damage: 3, every: 0.15 }

# In the hangar's order. A purchase names a fitting by its place here, so add new ones at the end.
fittings:
  rail-pods:
    title: Rail pods
    about: Two slugs from the wings, twice a second, that go through a whole rank.
    price: 360
    guns: [{ look: lance, speed: 2200, damage: 2.6, pierces: true, every: 0.5, from: [[-44, -20], [44, -20]] }]
  tail-gun:
    title: Tail gun
    about: Fires backwards. Some things down there prefer to follow.
    price: 120
    guns: [{ look: bolt, aim: 90, speed: 1100, damage: 1.6, count: 3, spread: 36, every: 0.15, from: [[0, 44]] }]
  drone:
    title: Drone
    about: Flies on your wing, and picks its own targets. It is not a good judge.
    price: 310
    guns: [{ look: mote, speed: 700, damage: 1.6, homing: 320, life: 1.6, every: 0.25, from: [[-72, 0]] }]
  vanes:
    title: Side vanes
    about: Guns to port and starboard, for what you cannot get in front of.
    price: 220
    guns: [{ look: pin, speed: 1200, damage: 1.5, count: 4, spread: 170, hole: 0, every: 0.17, from: [[0, 10]] }]
  flak-nose:
    title: Flak nose
    about: Ruinous at arm's length, and nothing at all beyond it.
    price: 270
    guns: [{ look: wave, speed: 900, damage: 3.2, count: 3, spread: 40, life: 0.3, every: 0.25, from: [[0, -44]] }]
  jolt-coil:
    title: Jolt coil
    about: Every few seconds, a spark that stuns. What is stunned can be caught alive.
    price: 280
    guns: [{ look: mote, speed: 620, damage: 1, homing: 200, stuns: true, every: 3, from: [[0, -30]] }]
  long-line:
    title: Long line
    about: Catches from half as far again, and swings a wider circle.
    price: 140
    scales: { reach: 1.55, line: 1.3, top: 1.12 }
  heavy-winch:
    title: Heavy winch
    about: Whirls so fast that a nudge makes the load hot.
    price: 420
    scales: { motor: 1.7, top: 1.5 }
  cage:
    title: Cage
    about: Loads last twice as long, on the line or on the nose.
    price: 240
    scales: { wear: 2.2 }
  charges:
    title: Charges
    about: A throw goes off where it lands, and takes the nearby shots with it.
    price: 440
    trait: explodes
  return-reel:
    title: Return reel
    about: A throw bounces back, to be caught again. It hits a little softer.
    price: 340
    trait: returns
    scales: { throw: 0.85 }
  mirror-finish:
    title: Mirror finish
    about: Any load turns lasers, and sends shots back where they came from.
    price: 320
    trait: reflects
  scrap-press:
    title: Scrap press
    about: With nothing in reach, the line gets a slug of your own, every six seconds.
    price: 150
    trait: presses
  skipper:
    title: Skipper
    about: A throw skips off its target into a second one.
    price: 440
    trait: skips
