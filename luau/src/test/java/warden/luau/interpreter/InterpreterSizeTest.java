package warden.luau.interpreter;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import org.junit.jupiter.api.Test;

class InterpreterSizeTest {
  /** HotSpot's {@code HugeMethodLimit}: it never compiles a longer method. */
  private static final int LONGEST_COMPILED_METHOD = 8000;

  @Test
  void theJvmWillCompileTheMainLoop() throws IOException {
    try (InputStream bytes = Interpreter.class.getResourceAsStream("Interpreter.class")) {
      MethodModel run =
          ClassFile.of().parse(bytes.readAllBytes()).methods().stream()
              .filter(method -> method.methodName().equalsString("run"))
              .findFirst()
              .orElseThrow();
      int length = run.findAttribute(Attributes.code()).orElseThrow().codeLength();
      assertTrue(length < LONGEST_COMPILED_METHOD, "Interpreter.run has " + length + " bytes");
    }
  }
}
