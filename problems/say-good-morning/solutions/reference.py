print("Good morning!\nThis is my first program.")
