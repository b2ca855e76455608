class Player { int seat; Player next = this; }

void main() {
    Player last = new Player();
    for (int seat = 1; seat < 5; seat++) {
        Player player = new Player();
        player.seat = seat;
        player.next = last.next;
        last = last.next = player;
    }
    while (last.next != last) {
        last = last.next;
        last.next = last.next.next;
    }
}
