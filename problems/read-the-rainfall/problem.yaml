titles: { en: Read the Rainfall, ar: اقرأ سجل الأمطار, fa: خواندن میزان بارش }
difficulty: easy
tags: [files]
points: 3
path: { name: first-steps, step: 11 }
kind: snippet
languages: [python]
