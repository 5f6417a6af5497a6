and: y
or: o
located: "{place}: {problem}"
did-you-mean: ¿Quisiste decir "{near}"?
points: "{n} {n:punto|puntos}"
chips: "{n} {n:ficha|fichas}"
the-game: el partido
no-such-file: "No existe el archivo o la carpeta {path}. Revisá el nombre."
no-permission: "Permiso denegado: {path}."
file-error: "No se pudo usar {path}: {cause}."
interrupted: Interrumpido.
nor: "ni"
