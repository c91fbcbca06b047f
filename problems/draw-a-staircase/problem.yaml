titles: { en: Draw a Staircase, ar: ارسم درجًا, fa: پلکان بکشید }
difficulty: easy
tags: [functions, loops]
points: 2
path: { name: first-steps, step: 6 }
kind: snippet
languages: [python]
