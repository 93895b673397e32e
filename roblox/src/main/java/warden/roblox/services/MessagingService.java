package warden.roblox.services;

import java.util.HashMap;
import java.util.Map;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaFunction;
import warden.luau.runtime.LuaString;
import warden.luau.runtime.LuaTable;
import warden.luau.runtime.Results;
import warden.roblox.instances.Emulation;
import warden.roblox.instances.Instance;
import warden.roblox.instances.World;
import warden.roblox.signals.Signal;

/** Messages between servers, of which this is the only one. */
final class MessagingService {
  private static final int LONGEST_TOPIC = 80;
  private static final int LARGEST_MESSAGE = 1024;
  private static final int TOPIC_BYTES = 300;

  private final World world;
  private final Map<LuaString, Signal> topics = new HashMap<>();
  private int topicsAfterSweep;

  private MessagingService(Instance service) {
    this.world = service.world();
  }

  static void define(Emulation service, Side side) {
    service
        .method("PublishAsync", (instance, call) -> of(instance, side, call).publish(call))
        .method("SubscribeAsync", (instance, call) -> of(instance, side, call).subscribe(call));
  }

  private static MessagingService of(Instance service, Side side, Call call) {
    side.require(Side.SERVER, call);
    return service.state(MessagingService.class, MessagingService::new);
  }

  private Object publish(Call call) {
    LuaString topic = topic(call);
    LuaString json;
    try {
      json = JsonWriter.write(call.thread(), call.any(3), JsonWriter.Foreign.REFUSED);
    } catch (JsonWriter.Unwritable cause) {
      throw call.error("MessagingService: Can't publish " + cause.getMessage());
    }
    if (json.length() > LARGEST_MESSAGE) {
      throw call.error("MessagingService: The message exceeds the 1kB limit");
    }
    LuaTable message = new LuaTable(call.heap());
    message.setField("Data", JsonReader.read(world, call.thread(), json));
    message.setField("Sent", Math.floor(world.scheduler().clock().unixSeconds()));
    awaitBackend(call, topic);
    Signal subscribers = topics.get(topic);
    if (subscribers != null) {
      subscribers.fire(() -> Marshalling.receive(world, Results.of(message)));
    }
    return Results.NONE;
  }

  private Object subscribe(Call call) {
    LuaString topic = topic(call);
    LuaFunction callback = call.function(3);
    awaitBackend(call, topic);
    if (topics.size() > 2 * topicsAfterSweep) {
      topics.values().removeIf(signal -> !signal.hasListeners());
      topicsAfterSweep = topics.size();
    }
    return topics.computeIfAbsent(topic, this::newTopic).connect(call.thread(), callback, false);
  }

  private Signal newTopic(LuaString topic) {
    String name = topic.toLatin1();
    return world
        .heap()
        .track(new Signal(world.tasks(), name, () -> "the topic " + name), TOPIC_BYTES);
  }

  private void awaitBackend(Call call, LuaString topic) {
    String what = "MessagingService:" + call.function().name() + "(\"" + topic.toLatin1() + "\")";
    WaitQueue.await(world, call.thread(), 0, what);
  }

  private static LuaString topic(Call call) {
    LuaString topic = call.string(2);
    if (topic.length() < 1 || topic.length() > LONGEST_TOPIC) {
      throw call.error("MessagingService: A topic must have 1 to " + LONGEST_TOPIC + " characters");
    }
    return topic;
  }
}
