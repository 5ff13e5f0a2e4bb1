# How a figure holds itself for each thing that it does, unless it has a posture of its own.
# docs/art-and-sound.md explains the fields.

asleep: { crouch: 0.16, squash: 0.1, head: 22, tail: -28 }
hurt: { lean: -14, squash: 0.14, head: -24, tail: 30 }
flees: { lean: 6, crouch: 0.12, squash: 0.08, head: -16, tail: -40 }
eats: { lean: 4, squash: 0.05, head: -6, tail: 26 }
bites: { lean: 7, crouch: 0.08, squash: -0.05, tail: 34 }
steals: { lean: 12, crouch: 0.2, squash: 0.06, tail: -14 }
follows: { lean: -4, squash: -0.04, head: -8, tail: 20 }
carries: { lean: -7, head: -8, tail: 26 }
shoots: { lean: -3, crouch: 0.04 }
charges: { lean: 8, crouch: 0.14, squash: 0.05, head: 20, tail: 45 }
bursts: { squash: -0.16, tail: 30 }
hunts: { lean: 3, crouch: 0.18, head: 6, tail: -8 }
crouches: { lean: -5, crouch: 0.34, squash: 0.16, head: -14, tail: 55 }
leaps: { lean: -6, squash: 0.14, head: -6, tail: -10 }
curious: { crouch: -0.08, head: -16, tail: 10 }
friendly: { lean: -5, squash: -0.05, head: -12, tail: 55 }
