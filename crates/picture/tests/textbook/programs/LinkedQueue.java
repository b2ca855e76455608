record Job(String name) {}
class Link { Job job; Link next; }
class Queue { Link front, back; }

void main() {
    var queue = new Queue();
    for (String name : List.of("wash", "dry", "fold", "stack")) {
        Link link = new Link();
        link.job = new Job(name);
        if (queue.back == null) queue.front = link;
        else queue.back.next = link;
        queue.back = link;
    }
    while (queue.front != null) queue.front = queue.front.next;
}
