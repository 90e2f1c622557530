package android.os;

/** Stands in for Android's class. */
public class Bundle {}
