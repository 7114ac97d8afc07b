"""Finding a film's subtitles, and reading them as people have them."""
