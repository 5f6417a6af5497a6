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
not-plain-text: "{path} es {kind}, no texto sin formato. Guardalo como texto sin formato (.txt, UTF-8), o copiá su texto a un editor como el Bloc de notas, y usá ese archivo."
rtf: "un documento RTF"
pdf: "un documento PDF"
word: "un documento de Word u otro de Office"
odt: "un documento ODT (LibreOffice)"
zip: "un documento o una carpeta comprimidos"
not-text: "{path} tiene acá bytes que no son texto en su codificación: mezcla codificaciones, está dañado o no es un archivo de texto. Abrilo en un editor de texto, corregí las letras que se vean mal y guardalo como UTF-8."
