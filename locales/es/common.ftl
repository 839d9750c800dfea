### Buttons that many screens share.

back = Atrás
cancel = Cancelar
close = Cerrar
copy = Copiar
delete = Eliminar
done = Listo
next = Siguiente
play = Jugar
print = Imprimir
redo = Rehacer
share = Compartir
try-again = Reintentar
undo = Deshacer
