titles: { en: Tally the Votes, ar: أحصِ الأصوات, fa: شمارش رأی‌ها }
difficulty: easy
tags: [hashing]
points: 2
path: { name: first-steps, step: 10 }
kind: unit
languages: [python]
