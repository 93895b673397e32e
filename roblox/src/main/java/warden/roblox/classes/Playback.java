package warden.roblox.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Builtin;
import warden.luau.runtime.LuaError;
import warden.luau.runtime.LuaThread;
import warden.luau.runtime.Results;
import warden.roblox.datatypes.Interpolation;
import warden.roblox.datatypes.TweenInfo;
import warden.roblox.instances.Instance;
import warden.roblox.scheduler.Clock;
import warden.roblox.scheduler.Tasks;

/**
 * Moves some properties of one instance towards goals. While it plays, a thread of the job that
 * started it does the work; so it shares that job's budget, keeps it alive, and ends with it.
 */
final class Playback {
  /** The names are those of {@code Enum.PlaybackState}. */
  enum State {
    BEGIN("Begin"),
    DELAYED("Delayed"),
    PLAYING("Playing"),
    PAUSED("Paused"),
    COMPLETED("Completed"),
    CANCELLED("Cancelled");

    final String itemName;

    State(String itemName) {
      this.itemName = itemName;
    }
  }

  interface Listener {
    /** {@code abandoned} is true if the job that played it is ending. */
    void onChange(State state, boolean abandoned);
  }

  /** Which playback is moving each property of an instance. */
  private static final class Claims {
    final Map<String, Playback> byProperty = new HashMap<>(2);
  }

  private static final int BYTES = 300;
  private static final int GOAL_BYTES = 200;

  private final Instance target;
  private final Timeline timeline;
  private final Map<String, Object> goals;
  private final Listener listener;
  private final Tasks tasks;
  private final Clock clock;

  private State state = State.BEGIN;
  private @Nullable LuaThread driver;

  /** Read when the first delay is over. */
  private @Nullable Map<String, Object> starts;

  private double elapsed;
  private double startTime;

  Playback(Instance target, TweenInfo info, Map<String, Object> goals, Listener listener) {
    this.target = target;
    this.timeline = new Timeline(info);
    this.goals = goals;
    this.listener = listener;
    this.tasks = target.world().tasks();
    this.clock = target.world().scheduler().clock();
    target.world().heap().track(goals, BYTES + (long) GOAL_BYTES * goals.size());
  }

  static boolean isMoving(Instance target, String property) {
    return claimsOn(target).containsKey(property);
  }

  Instance target() {
    return target;
  }

  TweenInfo info() {
    return timeline.info();
  }

  State state() {
    return state;
  }

  void play(LuaThread from) {
    if (driver != null) {
      return;
    }
    LuaThread thread =
        tasks.newThread(new Builtin("Tween", call -> drive(call.thread())), tasks.ownerOf(from));
    tasks.delay(from, thread, 0, Results.NONE);
    tasks.onDeath(thread, () -> abandon(thread));
    driver = thread;
    if (state != State.PAUSED) {
      elapsed = 0;
      starts = null;
    }
    startTime = clock.monotonicSeconds() - elapsed;
    List<Playback> overridden = new ArrayList<>();
    for (String property : goals.keySet()) {
      Playback rival = claimsOn(target).put(property, this);
      if (rival != null) {
        overridden.add(rival);
      }
    }
    State first = timeline.at(elapsed).secondsOfDelay() > 0 ? State.DELAYED : State.PLAYING;
    state = first;
    overridden.forEach(Playback::cancel);
    if (thread.equals(driver)) {
      listener.onChange(first, false);
    }
  }

  void pause() {
    if (state == State.PLAYING) {
      stop(State.PAUSED);
    }
  }

  void cancel() {
    if (driver != null || state == State.PAUSED) {
      stop(State.CANCELLED);
    }
  }

  /** After any signal a handler may have stopped it, or started it anew on another thread. */
  private Object drive(LuaThread thread) {
    while (thread.equals(driver)) {
      elapsed = clock.monotonicSeconds() - startTime;
      Timeline.Moment moment = timeline.at(elapsed);
      if (moment.hasBegun()) {
        apply(thread, moment.progress());
      }
      if (!thread.equals(driver)) {
        break;
      }
      if (moment.isOver() || (timeline.isEndless() && target.isDestroyed())) {
        stop(moment.isOver() ? State.COMPLETED : State.CANCELLED);
        break;
      }
      State now = moment.secondsOfDelay() > 0 ? State.DELAYED : State.PLAYING;
      if (now != state) {
        state = now;
        listener.onChange(now, false);
      }
      if (thread.equals(driver)) {
        tasks.wakeAfter(thread, moment.secondsOfDelay());
        thread.yieldValues(Results.NONE);
      }
    }
    return Results.NONE;
  }

  private void apply(LuaThread thread, double progress) {
    Map<String, Object> from = starts;
    if (from == null) {
      from = new HashMap<>();
      for (String property : goals.keySet()) {
        from.put(property, Properties.value(target, property));
      }
      starts = from;
    }
    for (Map.Entry<String, Object> goal : goals.entrySet()) {
      if (thread.equals(driver)) {
        Object start = Objects.requireNonNull(from.get(goal.getKey()));
        target.set(
            goal.getKey(),
            progress == 1
                ? goal.getValue()
                : Interpolation.between(start, goal.getValue(), progress));
      }
    }
  }

  private void stop(State end) {
    LuaThread thread = release(end);
    try {
      // Before the thread goes, since its job could end with it.
      listener.onChange(end, false);
    } finally {
      if (thread != null && thread.status() == LuaThread.Status.SUSPENDED) {
        thread.close();
      }
    }
  }

  /** Other jobs may be waiting for the end, so they are told. */
  private void abandon(LuaThread dead) {
    if (dead.equals(driver)) {
      release(State.CANCELLED);
      try {
        tasks.events().deferring(() -> listener.onChange(State.CANCELLED, true));
      } catch (LuaError pastLimit) {
        // A job must be able to end even when there is no room for another's handler.
      }
    }
  }

  private @Nullable LuaThread release(State end) {
    LuaThread thread = driver;
    driver = null;
    state = end;
    goals.keySet().forEach(property -> claimsOn(target).remove(property, this));
    return thread;
  }

  private static Map<String, Playback> claimsOn(Instance target) {
    return target.state(Claims.class, _ -> new Claims()).byProperty;
  }
}
