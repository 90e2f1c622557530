package android.content;

/** Stands in for Android's class. */
public class Intent {}
