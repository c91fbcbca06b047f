# Has the right order, but still lets a child of 6 in free.
age = int(input("Age: "))
print("Price:", 0 if age <= 6 else 8 if age >= 65 else 12 if age >= 18 else 5)
