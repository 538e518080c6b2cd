package nqueens_driver; // apart from the student's classes

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.BaseStream;

/**
 * Calls a method, and writes each value to descriptor 3 as a line of JSON. "QueensDriver CLASS
 * METHOD twice|once N" calls METHOD(N), and "boards" calls it with each line of standard input.
 */
class QueensDriver {
  public static void main(String[] words) throws Throwable {
    PrintStream results = new PrintStream(new FileOutputStream("/dev/fd/3"), true, "UTF-8");
    boolean boards = words[2].equals("boards");
    Class<?> owner;
    Method method;
    try {
      owner = Class.forName(words[0]);
      method = find(owner, words[1], boards);
    } catch (ReflectiveOperationException | LinkageError error) {
      System.err.println(error + "\n(it could not be loaded)");
      System.exit(1);
      return;
    }
    if (boards) {
      BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
      for (String line; (line = input.readLine()) != null; ) {
        int[] board = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
        results.println(textOf(call(owner, method, board, board.length)));
      }
    } else {
      int n = Integer.parseInt(words[3]);
      results.println(textOf(call(owner, method, null, n)));
      if (words[2].equals("twice")) {
        results.println("-- second call --");
        results.println(textOf(call(owner, method, null, n)));
      }
    }
    System.exit(0); // a pool of threads may have been left running
  }

  static boolean isBoard(Class<?> type) {
    return type == int[].class || type.isAssignableFrom(ArrayList.class);
  }

  static boolean isSize(Class<?> type) {
    return type == int.class || type == long.class || type == Integer.class;
  }

  static Method find(Class<?> owner, String name, boolean boards) throws NoSuchMethodException {
    for (Method method : owner.getDeclaredMethods()) {
      Class<?>[] types = method.getParameterTypes();
      long lists = Arrays.stream(types).filter(QueensDriver::isBoard).count();
      long sizes = Arrays.stream(types).filter(QueensDriver::isSize).count();
      boolean fits = boards ? lists == 1 && sizes <= 1 : lists == 0 && sizes == 1;
      if (!method.getName().equals(name) || !fits || lists + sizes != types.length) continue;
      method.setAccessible(true);
      return method;
    }
    throw new NoSuchMethodException(name + (boards ? "(int[] board)" : "(int n)"));
  }

  static Object call(Class<?> owner, Method method, int[] board, int n) throws Throwable {
    try {
      return method.invoke(instance(owner, method, n), values(method.getParameterTypes(), board, n));
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }

  static Object[] values(Class<?>[] types, int[] board, int n) {
    Object[] values = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      if (isSize(types[i])) {
        values[i] = n;
      } else if (types[i] == int[].class) {
        values[i] = board;
      } else if (board != null) {
        List<Integer> list = new ArrayList<>();
        for (int column : board) list.add(column);
        values[i] = list;
      }
    }
    return values;
  }

  /** A new object for each call, as each of LeetCode's cases gets. */
  static Object instance(Class<?> owner, Method method, int n) throws ReflectiveOperationException {
    if (Modifier.isStatic(method.getModifiers())) return null;
    Constructor<?> constructor = owner.getDeclaredConstructors()[0];
    for (Constructor<?> other : owner.getDeclaredConstructors())
      if (other.getParameterCount() == 0) constructor = other;
    constructor.setAccessible(true);
    return constructor.newInstance(values(constructor.getParameterTypes(), null, n));
  }

  static String textOf(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean)
      return String.valueOf(value);
    if (value instanceof Optional) return textOf(((Optional<?>) value).orElse(null));
    if (value instanceof Iterable) return textOf(((Iterable<?>) value).iterator());
    if (value instanceof BaseStream) return textOf(((BaseStream<?, ?>) value).iterator());
    StringJoiner items = new StringJoiner(", ", "[", "]");
    if (value instanceof Iterator) {
      ((Iterator<?>) value).forEachRemaining(item -> items.add(textOf(item)));
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) items.add(textOf(Array.get(value, i)));
    } else {
      return quoted(value.toString());
    }
    return items.toString();
  }

  static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c == '"' || c == '\\') out.append('\\');
      if (c == '\n') out.append("\\n");
      else if (c < ' ') out.append(String.format("\\u%04x", (int) c));
      else out.append(c);
    }
    return out.append('"').toString();
  }
}
