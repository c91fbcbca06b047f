name = input("Name: ")
city = input("City: ")
print(f"Welcome, {name} from {city}!")
