# They roll at the end of both modes.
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
      - Darters, lampreys and the tenant in 4B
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
