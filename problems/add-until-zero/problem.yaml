titles: { en: Add Until Zero, ar: اجمع حتى الصفر, fa: جمع تا صفر }
difficulty: easy
tags: [loops]
points: 1
path: { name: first-steps, step: 5 }
kind: console
