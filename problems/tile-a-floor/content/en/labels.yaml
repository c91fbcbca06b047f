messages:
  exactly: When the tiles fill their boxes exactly, no extra box is needed.
  leftOver: Even one tile that is left over needs a box.
