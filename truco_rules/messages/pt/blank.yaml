names: Ana, Beto, Carla, Davi, Eva, Fábio, Gabi, Hugo
ruleset: regras
players: jogadores
sides: lados
solo: individual
score: placar
hand: mão
deal: cartas
turn-up: vira
result: resultado
target: meta
mano: mão
trick: vaza
tie: empate
award: atribui
void: anulada
title: "{title}. Preencha e depois rode: truco referee ARQUIVO"
about-players: na ordem de jogo, a partir do mão
about-score: antes da primeira mão
about-chips: fichas antes da primeira mão
about-hand: cada mão começa com uma linha assim
example: "Escreva o que aconteceu, em ordem. O que vem depois de # não conta, como este exemplo:"
about-deal: opcional; ? é uma carta que ninguém viu
about-turn-up: aberta na mesa
cards-spanish: "Cartas: número e naipe (e, b, o, c), como 7o. 7x se ninguém lembra o naipe; desconhecida se nem o número."
cards-french: "Cartas: como 4♣ ou 4 de paus. 4x se ninguém lembra o naipe; desconhecida se nem o número."
calls: "Pedidos: {calls}."
chips: "Fichas: aumento para {amount}, aumento em {amount}, vou com tudo."
answers: "Respostas: {answers}."
counts: "Pontos: \"{name}: 27\", \"{name}: {concede}\", \"{name}: mostra\" e as cartas."
poker: "Jogos: \"{name}: dois pares K 7\", \"{name}: {concede}\", \"{name}: mostra\" e as cartas."
last: "Feche a mão com o placar que a mesa anotou, se houver, como em \"{result}: {score}\"."
bad-path: "Um registro não pode citar o regulamento \"{path}\". Renomeie o arquivo sem ; # nem chaves."
bad-players: "Separe os jogadores com vírgulas, e não use ; # nem chaves nos nomes."
written: "{path} foi gravado. Preencha-o em qualquer editor de texto."
