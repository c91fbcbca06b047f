titles: { en: Fix the Ticket Price, ar: أصلح سعر التذكرة, fa: قیمت بلیت را درست کنید }
difficulty: easy
tags: [conditions]
points: 1
path: { name: first-steps, step: 4 }
kind: console
