# Study paths, in the order shown. A problem joins one through `path` in its problem.yaml.
- name: first-steps
  titles: { en: First steps, ar: الخطوات الأولى, fa: گام‌های نخست }
  summaries:
    en: Never programmed before? From printing a line to a small class, in Python.
    ar: لم تبرمج من قبل؟ من طباعة سطر إلى صنف صغير، بلغة بايثون.
    fa: تا حالا برنامه ننوشته‌اید؟ از چاپ یک خط تا یک کلاس کوچک، با پایتون.
- name: sudoku
  titles: { en: Sudoku, ar: سودوكو, fa: سودوکو }
  summaries:
    en: From checking a board to solving one.
    ar: من التحقق من اللوحة إلى حلّها.
    fa: از بررسی جدول تا حل آن.
- name: knight
  titles: { en: Knight, ar: الفارس, fa: اسب }
  summaries:
    en: A thousand-year-old puzzle, solved in ever cleverer ways.
    ar: لغز عمره ألف عام، نحلّه بطرق تزداد ذكاءً.
    fa: معمایی هزارساله، با راه‌حل‌هایی هر بار هوشمندانه‌تر.
- name: data-structures
  titles: { en: Data structures, ar: هياكل البيانات, fa: ساختمان داده‌ها }
  summaries:
    en: Lists, stacks, trees, heaps and graphs, and classes built from them.
    ar: القوائم والمكدّسات والأشجار والأكوام والمخططات، وأصناف تُبنى منها.
    fa: فهرست‌ها، پشته‌ها، درخت‌ها، هرم‌ها و گراف‌ها، و کلاس‌هایی که با آن‌ها ساخته می‌شوند.
