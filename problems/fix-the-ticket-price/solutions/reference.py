age = int(input("Age: "))
print("Price:", 0 if age < 6 else 5 if age < 18 else 12 if age < 65 else 8)
