titles: { en: Add the Digits, ar: اجمع الأرقام, fa: جمع رقم‌ها }
difficulty: easy
tags: [recursion]
points: 3
path: { name: first-steps, step: 13 }
kind: snippet
languages: [python]
rules: { mustUse: [recursion] }
