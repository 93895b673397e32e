package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random trees of task calls run in the order that a plain model of Roblox's rules gives. */
class OrderingPropertyTest {
  private enum Kind {
    SPAWN,
    DEFER,
    DELAY
  }

  /** A delay ends half a frame before a frame begins, so rounding cannot decide the order. */
  private record Node(int id, Kind kind, int frames, List<Node> children) {
    String toLuau() {
      String body = children.stream().map(Node::toLuau).collect(Collectors.joining(" "));
      String function = "function() print(" + id + ", math.round(time() * 60)) " + body + " end)";
      return switch (kind) {
        case SPAWN -> "task.spawn(" + function;
        case DEFER -> "task.defer(" + function;
        case DELAY -> "task.delay(" + (frames - 0.5) / 60 + ", " + function;
      };
    }
  }

  private static final class Model {
    final List<String> log = new ArrayList<>();
    final Deque<Node> deferred = new ArrayDeque<>();
    final TreeMap<Integer, List<Node>> byFrame = new TreeMap<>();
    int frame;

    void call(Node node) {
      switch (node.kind) {
        case SPAWN -> run(node);
        case DEFER -> deferred.add(node);
        case DELAY ->
            byFrame.computeIfAbsent(frame + node.frames, due -> new ArrayList<>()).add(node);
      }
    }

    void run(Node node) {
      log.add(node.id + "\t" + frame);
      node.children.forEach(this::call);
    }

    void finish() {
      while (!deferred.isEmpty() || !byFrame.isEmpty()) {
        if (deferred.isEmpty()) {
          frame = byFrame.firstKey();
          byFrame.remove(frame).forEach(this::run);
        } else {
          run(deferred.remove());
        }
      }
    }
  }

  @Property(tries = 300, seed = "1")
  void followsTheModel(@ForAll long seed) {
    Node root = tree(new SplittableRandom(seed), new AtomicInteger(), 4);
    Model model = new Model();
    model.call(root);
    model.finish();

    Rig rig = new Rig();
    rig.spawn("tree", root.toLuau());
    rig.runFor(10);

    assertEquals(model.log, rig.log, root.toLuau());
  }

  private static Node tree(SplittableRandom random, AtomicInteger ids, int depth) {
    int id = ids.incrementAndGet();
    List<Node> children = new ArrayList<>();
    for (int i = depth == 0 ? 0 : random.nextInt(1, 4); i > 0; i--) {
      children.add(tree(random, ids, depth - 1));
    }
    // Each depth has its own scale, so no two timers from different frames share a due frame.
    return new Node(
        id,
        Kind.values()[random.nextInt(3)],
        random.nextInt(1, 3) * (int) Math.pow(3, depth),
        children);
  }
}
