titles: { en: Tile a Floor, ar: بلّط أرضية, fa: کاشی‌کاری کف اتاق }
difficulty: easy
tags: [functions]
points: 2
path: { name: first-steps, step: 8 }
kind: snippet
languages: [python]
