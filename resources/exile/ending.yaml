# What follows each of the campaign's endings: pages that the player turns, before the credits.
epilogues:
  vacant-possession:
    - heading: Forwarding address
      lines:
        - "On the back of the ticket is an inventory of everything that you broke, and under that: “Fair wear and tear.” Overhead the blockade parts, and keeps its lights low."
        - Okoro writes the report. Under Inhabitants she puts “One”, and then, “Would like visitors.”
        - Tuppence watches from the rear window. Far down, round the one lamp that he has left on, the glimmers are going round and round, like somebody trying to catch an eye.
  the-owners:
    - heading: Vacant no longer
      lines:
        - The meter stops. The ceiling, which has been meaning to fall, thinks better of it. All over the planet, doors stand open, and small lights go in and out of them as if they owned the place.
        - Okoro writes the report. Under Inhabitants she puts “Ninety thousand and one.”
        - The Landlord sleeps until noon. Somebody airs his bed.
