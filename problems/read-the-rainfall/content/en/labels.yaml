messages:
  named: Open the file whose name the function was given, and read all its lines.
