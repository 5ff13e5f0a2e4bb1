stage: 1
scenery: shoals
timeline: [{ time: 1, end: true }]
