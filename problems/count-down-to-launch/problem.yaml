titles: { en: Count Down to Launch, ar: العد التنازلي للإطلاق, fa: شمارش معکوس تا پرتاب }
difficulty: easy
tags: [generators]
points: 3
path: { name: first-steps, step: 14 }
kind: unit
languages: [python]
