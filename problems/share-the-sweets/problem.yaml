titles: { en: Share the Sweets, ar: وزّع الحلوى, fa: تقسیم شیرینی‌ها }
difficulty: easy
tags: [exceptions]
points: 3
path: { name: first-steps, step: 12 }
kind: unit
languages: [python]
