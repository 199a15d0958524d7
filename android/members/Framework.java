import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** What one release of Android declares, read from its sources, since only their comments say what is hidden. */
final class Framework {
    enum Access { PUBLIC, HIDDEN, MISSING }

    private static final Pattern HIDING = Pattern.compile("@(hide|removed)\\b");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
    private final Path sources;
    /** For each file that has been read, its declarations by their keys. */
    private final Map<String, Map<String, Access>> declared = new HashMap<>();

    Framework(Path jar) throws IOException {
        sources = FileSystems.newFileSystem(jar).getPath("src");
    }

    Access of(TypeElement type) {
        return in(type).getOrDefault(key(type), Access.MISSING);
    }

    /** Of {@code member} as {@code type} itself declares it. */
    Access of(TypeElement type, Element member) {
        String parameters = member instanceof ExecutableElement method
                ? parameters(method.getParameters().stream().map(Element::asType)) : "";
        return in(type).getOrDefault(key(type) + "." + member.getSimpleName() + parameters, Access.MISSING);
    }

    private static String key(Element type) {
        return type instanceof PackageElement ? "" : key(type.getEnclosingElement()) + "." + type.getSimpleName();
    }

    /** Simple names only, which is all that a source file is sure to share with a class file. */
    private static String parameters(Stream<?> types) {
        return types.map(type -> type.toString()
                .replace("...", "[]")
                .replaceAll("@[\\w.]+(\\(.*?\\))?|<.*>|\\w+\\.|\\s", "")
                .replaceAll("^[A-Z]\\b", "T")).collect(Collectors.joining(",", "(", ")"));
    }

    private Map<String, Access> in(TypeElement type) {
        if (type.getEnclosingElement() instanceof TypeElement outer) {
            return in(outer);
        }
        return declared.computeIfAbsent(type.toString(), name -> read(sources.resolve(name.replace('.', '/') + ".java")));
    }

    private Map<String, Access> read(Path file) {
        Map<String, Access> found = new HashMap<>();
        if (Files.exists(file)) {
            JavacTask task = (JavacTask) compiler.getTask(null, files, null, List.of("-proc:none"), null, files.getJavaFileObjects(file));
            try {
                for (CompilationUnitTree unit : task.parse()) {
                    new Declarations(Trees.instance(task), found).scan(new TreePath(unit), "");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return found;
    }

    /** Each visit is given the key of the class that it is in. */
    private static final class Declarations extends TreePathScanner<Void, String> {
        private final Trees trees;
        private final Map<String, Access> found;

        Declarations(Trees trees, Map<String, Access> found) {
            this.trees = trees;
            this.found = found;
        }

        @Override
        public Void visitClass(ClassTree tree, String outer) {
            String key = note(outer, tree.getSimpleName());
            if (tree.getMembers().stream().noneMatch(Declarations::isConstructor)) {
                found.put(key + ".<init>()", found.get(key));
            }
            return scan(tree.getMembers(), key);
        }

        @Override
        public Void visitMethod(MethodTree tree, String outer) {
            note(outer, tree.getName() + parameters(tree.getParameters().stream().map(VariableTree::getType)));
            return null;
        }

        @Override
        public Void visitVariable(VariableTree tree, String outer) {
            note(outer, tree.getName());
            return null;
        }

        private static boolean isConstructor(Tree member) {
            return member instanceof MethodTree method && method.getReturnType() == null;
        }

        private String note(String outer, CharSequence name) {
            String comment = trees.getDocComment(getCurrentPath());
            boolean hidden = found.get(outer) == Access.HIDDEN || comment != null && HIDING.matcher(comment).find();
            found.put(outer + "." + name, hidden ? Access.HIDDEN : Access.PUBLIC);
            return outer + "." + name;
        }
    }
}
