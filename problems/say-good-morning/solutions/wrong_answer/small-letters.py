print("good morning!")
print("this is my first program.")
