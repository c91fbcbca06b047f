def digit_sum(number):
    return 0 if number == 0 else number % 10 + digit_sum(number // 10)
