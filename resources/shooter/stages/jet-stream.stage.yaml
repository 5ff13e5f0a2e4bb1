stage: 1
scenery: jetstream
timeline: [{ time: 1, end: true }]
