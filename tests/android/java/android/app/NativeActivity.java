package android.app;

import android.content.Intent;
import android.os.Bundle;

/** Stands in for Android's class, and checks the app's subclass of it on a real JVM. */
public class NativeActivity {
    private static final int RESULT_OK = -1;
    private static final int RESULT_CANCELED = 0;

    private final Intent first = new Intent();
    private boolean isCreated;

    public Intent getIntent() {
        return first;
    }

    protected void onCreate(Bundle state) {
        isCreated = true;
    }

    protected void onNewIntent(Intent intent) {}

    protected void onActivityResult(int request, int result, Intent answer) {}

    private Object call(String method) throws ReflectiveOperationException {
        return getClass().getMethod(method).invoke(this);
    }

    private static NativeActivity created(Bundle state) throws ReflectiveOperationException {
        Class<?> subclass = Class.forName("games.orbita.fourinorbit.GameActivity");
        NativeActivity activity = (NativeActivity) subclass.getConstructor().newInstance();
        activity.onCreate(state);
        assert activity.isCreated;
        return activity;
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        NativeActivity fresh = created(null);
        assert fresh.call("takeIntent") == fresh.first && fresh.call("takeIntent") == null;

        NativeActivity restored = created(new Bundle());
        assert restored.call("takeIntent") == null && restored.call("takeRequest").equals(0);
        Intent intent = new Intent();
        restored.onNewIntent(intent);
        assert restored.call("takeIntent") == intent && restored.call("takeIntent") == null;

        restored.onActivityResult(2, RESULT_OK, intent);
        assert restored.call("takeRequest").equals(2) && restored.call("getAnswer") == intent;
        assert restored.call("takeRequest").equals(0);
        restored.onActivityResult(1, RESULT_CANCELED, intent);
        assert restored.call("takeRequest").equals(1) && restored.call("getAnswer") == null;
    }
}
