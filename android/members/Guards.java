import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;

/** Works out the API level that a place in the code can count on. */
final class Guards {
    private Guards() {}

    /** The highest that an {@code SDK_INT >= N} before it, or a {@code @Since} round it, promises. */
    static int levelAt(TreePath path) {
        if (path.getParentPath() == null) {
            return 0;
        }
        return Math.max(levelOf(path.getParentPath().getLeaf(), path.getLeaf()), levelAt(path.getParentPath()));
    }

    private static int levelOf(Tree parent, Tree child) {
        if (parent instanceof IfTree choice && child == choice.getThenStatement()) {
            return promisedBy(choice.getCondition());
        }
        if (parent instanceof ConditionalExpressionTree choice && child == choice.getTrueExpression()) {
            return promisedBy(choice.getCondition());
        }
        if (parent.getKind() == Tree.Kind.CONDITIONAL_AND && child == ((BinaryTree) parent).getRightOperand()) {
            return promisedBy(((BinaryTree) parent).getLeftOperand());
        }
        return parent instanceof ClassTree type ? since(type) : 0;
    }

    /** The level in the class's {@code @Since}, or 0. */
    static int since(ClassTree type) {
        for (AnnotationTree annotation : type.getModifiers().getAnnotations()) {
            if (annotation.getAnnotationType().toString().equals("Since")) {
                return Integer.parseInt(annotation.getArguments().get(0).toString().replaceAll("\\D", ""));
            }
        }
        return 0;
    }

    private static int promisedBy(Tree condition) {
        if (condition instanceof ParenthesizedTree inner) {
            return promisedBy(inner.getExpression());
        }
        if (!(condition instanceof BinaryTree both)) {
            return 0;
        }
        if (both.getKind() == Tree.Kind.CONDITIONAL_AND) {
            return Math.max(promisedBy(both.getLeftOperand()), promisedBy(both.getRightOperand()));
        }
        boolean isGuard = both.getKind() == Tree.Kind.GREATER_THAN_EQUAL && both.getLeftOperand().toString().endsWith("SDK_INT");
        return isGuard && both.getRightOperand() instanceof LiteralTree level ? (Integer) level.getValue() : 0;
    }
}
