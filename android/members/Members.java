import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Refuses Java that uses a hidden part of Android, or without a guard one that API 30 lacks. The jar
 * that we compile against has both kinds, and so has the JDK's own library.
 *
 * <p>Arguments: that jar, the sources of API 30, the sources of that jar, and the files to check.
 */
final class Members extends TreePathScanner<Void, Void> {
    private static final int OLDEST = 30;
    /** Public by Android's reference, with the first API level, but not to be found in those sources. */
    private static final Map<String, Integer> ELSEWHERE = Map.of(
            // A module of its own.
            "android.provider.MediaStore", 1,
            "android.provider.MediaStore.ACTION_PICK_IMAGES", 33,
            // Android 11's sources have the layout editor's stand-in for this class.
            "android.graphics.ImageDecoder.setTargetSize(int,int)", 28,
            "android.graphics.ImageDecoder.setTargetColorSpace(android.graphics.ColorSpace)", 28,
            // D8 replaces it.
            "java.lang.Record.Record()", 1);

    private final Trees trees;
    private final Types types;
    private final Framework oldest;
    private final Framework newest;
    private int uses;
    private int refused;

    private Members(JavacTask task, Framework oldest, Framework newest) {
        trees = Trees.instance(task);
        types = task.getTypes();
        this.oldest = oldest;
        this.newest = newest;
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> options = List.of("--release", "17", "-proc:none", "-Xlint:none", "-cp", arguments[0]);
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, options, null,
                files.getJavaFileObjects(Arrays.copyOfRange(arguments, 3, arguments.length)));
        Members members = new Members(task, new Framework(Path.of(arguments[1])), new Framework(Path.of(arguments[2])));
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        units.forEach(unit -> members.scan(unit, null));
        if (members.refused > 0) {
            System.exit(1);
        }
        System.out.println("All " + members.uses + " uses of the framework are public, and at API 30 or guarded.");
    }

    @Override
    public Void visitImport(ImportTree tree, Void none) {
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void none) {
        check();
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void none) {
        check();
        return super.visitMemberSelect(tree, none);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void none) {
        check();
        return super.visitMemberReference(tree, none);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void none) {
        check();
        return super.visitNewClass(tree, none);
    }

    private void check() {
        Element used = trees.getElement(getCurrentPath());
        Element owner = used == null || used instanceof TypeElement ? used : used.getEnclosingElement();
        // An array's members and a class literal belong to no file.
        if (!(owner instanceof TypeElement type) || type.toString().equals("Array") || used.getSimpleName().contentEquals("class")) {
            return;
        }
        int level = Math.max(OLDEST, Guards.levelAt(getCurrentPath()));
        ClassTree ours = trees.getTree(type);
        if (ours != null) {
            // Nothing of such a class can be called before one has been made.
            boolean isWayIn = used.getKind() == ElementKind.CONSTRUCTOR
                    || used != type && used.getModifiers().contains(Modifier.STATIC);
            if (isWayIn && level < Guards.since(ours)) {
                refuse(used, type, "needs a guard for API " + Guards.since(ours));
            }
            return;
        }
        uses++;
        Framework.Access early = access(oldest, type, used);
        if (early == Framework.Access.PUBLIC || level >= ELSEWHERE.getOrDefault(name(used, type), Integer.MAX_VALUE)) {
            return;
        }
        Framework.Access late = access(newest, type, used);
        if (late != Framework.Access.PUBLIC) {
            refuse(used, type, early == Framework.Access.HIDDEN || late == Framework.Access.HIDDEN ? "is hidden" : "is not in Android");
        } else if (level == OLDEST) {
            refuse(used, type, "is not public at API 30, and has no guard");
        }
    }

    private Framework.Access access(Framework release, TypeElement type, Element used) {
        if (used == type || release.of(type) == Framework.Access.MISSING) {
            return release.of(type);
        }
        Framework.Access access = release.of(type, used);
        // In this release it may be inherited.
        for (TypeMirror parent : types.directSupertypes(type.asType())) {
            if (access == Framework.Access.MISSING && used.getKind() != ElementKind.CONSTRUCTOR) {
                access = access(release, (TypeElement) types.asElement(parent), used);
            }
        }
        return access;
    }

    private void refuse(Element used, TypeElement type, String why) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        long line = unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, getCurrentPath().getLeaf()));
        System.err.println(unit.getSourceFile().getName() + ":" + line + ": " + name(used, type) + " " + why);
        refused++;
    }

    private static String name(Element used, TypeElement type) {
        return type + (used == type ? "" : "." + used);
    }
}
