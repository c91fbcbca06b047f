titles: { en: Say Good Morning, ar: قل صباح الخير, fa: صبح بخیر بگویید }
difficulty: easy
tags: [input-output]
points: 1
path: { name: first-steps, step: 1 }
kind: console
