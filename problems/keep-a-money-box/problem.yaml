titles: { en: Keep a Money Box, ar: اصنع حصّالة, fa: قلک بسازید }
difficulty: easy
tags: [design]
points: 3
path: { name: first-steps, step: 15 }
kind: unit
languages: [python]
