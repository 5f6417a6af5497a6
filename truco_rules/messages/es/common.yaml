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
would-replace: "{path} ya existe y quedó como estaba. Elegí otro nombre, o agregá --force para reemplazarlo."
not-a-page: "{path} es el nombre de un registro o de un reglamento, así que no se escribió nada. Dale a --html un nombre que termine en .html."
needs-file: "\"{path}\" no sirve: la opción necesita el nombre de un archivo para escribir."
output-failed: "La salida quedó cortada: {cause}. Mandala a otro lugar y repetí el comando."
output-closed: "la salida estándar está cerrada"
