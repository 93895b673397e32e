package warden.luau.jit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import warden.luau.bytecode.Op;
import warden.luau.interpreter.InterpretedFrame;
import warden.luau.runtime.WholeNumbers;

/**
 * A function, a loop or one of {@link Pieces}: how hot it is, and the code that it has at present.
 *
 * <p>The JVM takes long to compile each piece of code, so as few are made as will do. A round of a
 * loop warms all that is around it, and a loop cools whenever what is around it starts over. So a
 * loop gets code of its own only if a single run of it is long.
 */
final class Spot {
  enum Kind {
    FUNCTION,
    LOOP,
    PIECE,
    /** It leaves to the interpreter each call that may yield. */
    BARE_PIECE
  }

  private static final int INSTRUCTIONS_OBSERVED_AHEAD = 2000;
  private static final int COLD_EXITS_BEFORE_RECOMPILING = 20;
  private static final int MOST_VERSIONS = 40;

  /** In rounds of a loop. */
  private static final int LOOP_ENTRY_HEAT = 1;

  /** A compiled loop that runs this long takes one round's heat from what is around it. */
  private static final long NANOS_TO_COOL = 2000;

  final Kind kind;

  /** The offsets at which it is entered, and of its first and last instruction. */
  final int entry;

  final int first;

  final int last;

  private final HotSpots owner;
  private @Nullable Spot outer;
  private final List<Spot> inner = new ArrayList<>();

  /** The {@link Form} that has served for each register at its entry, once it has been entered. */
  private byte[] entryForms = {};

  private volatile @Nullable CompiledCode code;
  private volatile boolean tooLong;
  private boolean givenUp;
  private boolean requested;
  private int heat;
  private int versions;
  private int coldExits;

  Spot(HotSpots owner, Kind kind, int entry, int first, int last) {
    this.owner = owner;
    this.kind = kind;
    this.entry = entry;
    this.first = first;
    this.last = last;
  }

  /** Whether its code takes over the interpreter's frame, and hands it back. */
  boolean runsOnFrame() {
    return kind != Kind.FUNCTION;
  }

  boolean isPiece() {
    return kind == Kind.PIECE || kind == Kind.BARE_PIECE;
  }

  boolean contains(int pc) {
    return pc >= first && pc <= last;
  }

  boolean isTooLong() {
    return tooLong;
  }

  /** The JVM takes too long over more, and stops inlining. */
  int mostInstructions() {
    return isPiece() ? Integer.MAX_VALUE : 2 * owner.jit.longestPiece;
  }

  @Nullable CompiledCode code() {
    return code;
  }

  /** Adds a loop inside it. A loop must come before those inside it, and after all later ones. */
  Spot addLoop(int header, int end) {
    if (!inner.isEmpty() && inner.getLast().first <= header) {
      return inner.getLast().addLoop(header, end);
    }
    Spot loop = new Spot(owner, Kind.LOOP, header, header, end);
    loop.outer = this;
    inner.add(loop);
    return loop;
  }

  /** Counts a call or a round in the interpreter. */
  void warm(InterpretedFrame frame, int amount) {
    if (givenUp || tooLong) {
      return;
    }
    for (int i = 0; i < inner.size(); i++) {
      inner.get(i).heat = 0;
    }
    if (requested) {
      return;
    }
    noteEntry(frame);
    owner.interpreter.observeNext(INSTRUCTIONS_OBSERVED_AHEAD);
    heat += amount;
    warmOuter(amount);
    if (heat > owner.jit.hotAfter && owner.profile.way(entry) != Way.COLD) {
      warmOuter(-heat);
      request();
    }
  }

  /**
   * Compiling what is around a loop sends the loop back through the JVM's slow tiers. That pays
   * only if the interpreter has a fair share of the time.
   */
  void noteCompiledRun(long nanos) {
    warmOuter(LOOP_ENTRY_HEAT - nanos / NANOS_TO_COOL);
  }

  private void warmOuter(long amount) {
    for (Spot around = outer; around != null; around = around.outer) {
      around.addHeat(amount);
    }
  }

  void addHeat(long amount) {
    heat = (int) Math.max(0, Math.min(heat + amount, Integer.MAX_VALUE / 2));
  }

  /** Compiled code has left by {@code exit}, and the interpreter is about to go on. */
  void onExit(CompiledCode left, Exit exit, InterpretedFrame frame) {
    int hotAfter = owner.jit.hotAfter;
    boolean current = left.equals(code);
    switch (exit.kind()) {
      case WRONG_ENTRY -> noteEntry(frame);
      case WRONG_GUESS, WRONG_RESULT -> {
        if (current) {
          owner.profile.noteFailure(exit.pc(), exit.end());
        }
      }
      case COLD -> current &= ++coldExits >= Math.min(hotAfter, COLD_EXITS_BEFORE_RECOMPILING);
      case PLANNED, STACK_BOUNDARY -> {
        return;
      }
    }
    owner.interpreter.observeNext(INSTRUCTIONS_OBSERVED_AHEAD);
    if (current) {
      code = null;
      requested = false;
      givenUp = versions >= MOST_VERSIONS;
      coldExits = 0;
      // Long enough to see what else has changed, and longer each time.
      heat = hotAfter - hotAfter * versions / 4;
      if (!runsOnFrame()) {
        owner.prototype.setExecutable(owner.interpreter);
      }
    }
  }

  private void request() {
    requested = true;
    versions++;
    Unit unit =
        new Unit(
            this,
            owner.prototype,
            owner.interpreter,
            new Profile(owner.profile),
            entryForms.clone());
    owner.jit.submit(
        () -> {
          CompiledCode made = ClassMaker.compile(unit, owner.liveness());
          tooLong = made == null;
          code = made;
        },
        unit.bytecode().code().length / Op.WIDTH);
  }

  private void noteEntry(InterpretedFrame frame) {
    @Nullable Object[] registers = frame.registers;
    if (entryForms.length == 0) {
      entryForms =
          new byte[runsOnFrame() ? registers.length : owner.prototype.bytecode().parameters()];
      Arrays.fill(entryForms, kind == Kind.LOOP ? Form.WHOLE : Form.NUMBER);
    }
    byte[] forms = entryForms;
    for (int i = 0; i < forms.length; i++) {
      if (!(registers[i] instanceof Double)) {
        forms[i] = Form.OBJECT;
      } else if (forms[i] == Form.WHOLE && !WholeNumbers.includes(registers[i])) {
        forms[i] = Form.NUMBER;
      }
    }
  }
}
