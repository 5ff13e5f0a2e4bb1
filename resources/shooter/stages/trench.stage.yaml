stage: 1
scenery: trench
timeline: [{ time: 1, end: true }]
