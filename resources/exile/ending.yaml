# What follows the campaign: pages that the player turns, and then credits that roll.
epilogue:
  - heading: Vacant possession
    lines:
      - The meter stops. All over the planet, doors that have been shut for forty thousand years stand open.
      - The crew are waiting at the camp. So is your ship. Somebody has mended it, and washed it, and tucked a ticket under the aerial.
  - heading: The deposit
    lines:
      - "The ticket is made out to you, and marked paid. On the back is an inventory of everything that you broke, and under that: “Fair wear and tear.”"
      - Overhead the blockade parts, and keeps its lights low.
  - heading: Forwarding address
    lines:
      - Pell has a filch in his locker, and thinks that nobody knows. Marsh and Quiroga are arguing about whose planet it was. Lindqvist sleeps with the lamp on.
      - Okoro writes the report. Under Inhabitants she puts “One”, and then, “Would like visitors.”
      - Tuppence watches from the rear window until there is nothing to see.

credits:
  - heading: Farfall
    lines: [Made by the Farfall developers]
  - heading: The survey
    lines:
      - Okoro, leader
      - Lindqvist, geologist
      - Marsh, hydrologist
      - Quiroga, meteorologist
      - Pell, naturalist
      - Tuppence, robot
  - heading: The residents
    lines:
      - Glimmers, lummoxes and filches
      - Snapjaws, bullheads and bloats
      - Stingers, gulpers and the Matriarch
      - Darters and lampreys
      - Cinders and shades
  - heading: The staff
    lines:
      - Sentries, porters and snuffers
      - Ticks, blowers and the Evictor
      - and the Landlord
  - heading: Built with
    lines:
      - PixiJS, howler, Preact and Electron
      - zod, yaml and fflate
      - The typeface Oxanium
  - heading: With thanks
    lines:
      - To Exile, of 1988, for showing how deep a cave can be
      - And to you, for calling
