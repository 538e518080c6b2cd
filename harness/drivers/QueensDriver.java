import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Calls a method twice, and prints each result: QueensDriver CLASS METHOD N */
class QueensDriver {
  public static void main(String[] words) throws Throwable {
    PrintStream results = System.out;
    System.setOut(System.err); // what the method prints is not its answer
    Class<?> owner = Class.forName(words[0]);
    Method method = owner.getDeclaredMethod(words[1], int.class);
    method.setAccessible(true);
    for (String heading : new String[] {"", "-- second call --\n"}) {
      results.print(heading);
      try {
        Object result = method.invoke(instance(owner, method), Integer.parseInt(words[2]));
        String text = Arrays.deepToString(new Object[] {result});
        results.println(text.substring(1, text.length() - 1));
      } catch (InvocationTargetException wrapped) {
        throw wrapped.getCause();
      }
    }
  }

  /** A new object for each call, as each of LeetCode's cases gets. */
  static Object instance(Class<?> owner, Method method) throws ReflectiveOperationException {
    if (Modifier.isStatic(method.getModifiers())) return null;
    Constructor<?> constructor = owner.getDeclaredConstructors()[0];
    for (Constructor<?> other : owner.getDeclaredConstructors())
      if (other.getParameterCount() == 0) constructor = other;
    constructor.setAccessible(true);
    return constructor.newInstance(new Object[constructor.getParameterCount()]);
  }
}
