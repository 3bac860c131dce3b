"""The English pack: definitions, inflections and the model-written clues."""
