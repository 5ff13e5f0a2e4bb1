stage: 1
scenery: longfall
timeline: [{ time: 1, end: true }]
