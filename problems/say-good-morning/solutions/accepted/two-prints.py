print("Good morning!")
print("This is my first program.")
