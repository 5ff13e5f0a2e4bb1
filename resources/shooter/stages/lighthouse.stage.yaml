stage: 1
scenery: lighthouse
timeline: [{ time: 1, end: true }]
